#version 120
uniform sampler2D grain;
uniform sampler2D icons;
uniform sampler2DShadow depths;
uniform vec4 finish;  // strength of the grain, strength of the highlight, its tightness, and the varnish
varying vec3 in_light;
varying vec4 uv;
varying vec4 paint;
varying vec4 light;
varying vec2 cell;
#if defined(GLOSSY) || defined(FINE)
varying vec3 normal;
varying vec3 halfway;
#endif

#ifdef FINE
#include penumbra.glsl
#include varnish.glsl
uniform sampler2D shade;
uniform mat4 light_matrix;
uniform vec3 eye;
uniform vec3 sun;
varying vec3 point;

// It looks along the surface, which so does not shadow itself however wide the penumbra is.
float lamp_seen(vec3 n) {
    float spread = 0.5 * min(penumbra(texture2D(shade, in_light.xy).rg, point.z), 3.5);
    vec3 side = cross(n, vec3(0.6, 0.48, 0.64));
    side *= spread / max(length(side), 0.01);
    vec3 a = mat3(light_matrix) * side;
    vec3 b = mat3(light_matrix) * cross(n, side);
    return 0.25 * (shadow2D(depths, in_light + a).r + shadow2D(depths, in_light - a).r
                 + shadow2D(depths, in_light + 0.6 * b).r + shadow2D(depths, in_light - 0.6 * b).r);
}
#endif

void main() {
#ifdef FINE
    // Multisampling shades an edge pixel from outside its triangle, where these run past their range.
    // The highlight would then divide by zero, and sparkle.
    vec3 lighting = clamp(light.xyz, vec3(-0.02, 0.0, 0.0), vec3(1.0));
#else
    vec3 lighting = light.xyz;
#endif
    vec3 colour = paint.rgb;
    float wood = 0.0;
#ifndef NO_GRAIN
    wood = finish.x * (texture2D(grain, uv.xy).r - 0.5);
    colour *= 1.0 + wood;
#endif
#if defined(GLOSSY) || defined(FINE)
    vec3 n = normal / max(length(normal), 0.001);
    float facing = clamp(dot(n, halfway), 0.0, 1.0);
#else
    float facing = lighting.z;
#endif
#ifdef ICON
    vec2 place = (cell + clamp(uv.zw, 0.02, 0.98)) / 11.0;
    float icon = texture2D(icons, place, -0.6).a;
    vec3 ink = dot(paint.rgb, vec3(0.3, 0.59, 0.11)) > 0.55 ? paint.rgb * vec3(0.30, 0.22, 0.18) : vec3(1.0, 0.98, 0.92);
    colour = mix(colour, ink, icon);
#ifdef GLOSSY
    colour *= 1.0 + 0.5 * (icon - texture2D(icons, place + vec2(-0.024, 0.032) / 11.0).a);
#endif
#endif
#ifdef FINE
    float lit = lamp_seen(n);
#else
    float lit = shadow2D(depths, in_light).r;
#endif
    vec3 falling = vec3(0.50, 0.48, 0.47) + lighting.x + vec3(0.38, 0.33, 0.26) * lighting.y * (0.2 + 0.8 * lit);
    float shine = finish.y * lit * facing / (finish.z - finish.z * facing + facing);
    colour = colour * falling + shine * shine;
#ifdef FINE
    vec3 view = normalize(eye - point);
    // A face that looks straight up would mirror one thing all over, and hide its colour and its symbol.
    float share = finish.w * min(fresnel(dot(n, view)), 0.14) * (1.0 - 0.8 * smoothstep(0.9, 0.99, n.z));
    // The grain shows through the varnish as ripples in what it mirrors. A lamp out of sight is not mirrored.
    vec3 seen = mirrored(reflect(-view, n) + 0.6 * wood, sun * (3.0 - 2.0 * lit), 0.03 + 1.6 / finish.z);
    colour = mix(colour, vec3(1.0), min(share * seen * (1.0 + 2.0 * wood), 0.5)) - 0.4 * share * colour;
#endif
    gl_FragColor = vec4(colour * light.w, paint.a);
}
