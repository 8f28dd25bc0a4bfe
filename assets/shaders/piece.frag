#version 120
uniform sampler2D grain;
uniform sampler2D icons;
uniform sampler2DShadow depths;
uniform vec3 sun;
uniform vec3 finish;  // strength of the grain, strength of the highlight, its tightness
varying vec3 normal;
varying vec3 halfway;
varying vec3 in_light;
varying vec4 uv;
varying vec4 paint;
varying vec4 look;

void main() {
    vec3 n = normalize(normal);
    vec3 colour = paint.rgb * (1.0 + finish.x * (texture2D(grain, uv.xy).r - 0.5));
#ifdef ICON
    vec2 cell = (look.xy + clamp(uv.zw, 0.02, 0.98)) / 8.0;
    float icon = texture2D(icons, cell, -0.6).a;
    vec3 ink = dot(paint.rgb, vec3(0.3, 0.59, 0.11)) > 0.55 ? paint.rgb * vec3(0.30, 0.22, 0.18) : vec3(1.0, 0.98, 0.92);
    colour = mix(colour, ink, icon);
#ifdef EMBOSSED
    colour *= 1.0 + 0.5 * (icon - texture2D(icons, cell + vec2(-0.003, 0.004)).a);
#endif
#endif
    float lit = 0.5 * (shadow2D(depths, in_light + vec3(0.0009, 0.0005, -0.001)).r
                     + shadow2D(depths, in_light - vec3(0.0009, 0.0005, 0.001)).r);
    float direct = max(dot(n, sun), 0.0) * (0.2 + 0.8 * lit);
    vec3 light = vec3(0.50, 0.48, 0.47) + 0.02 * n.z + look.z + vec3(0.38, 0.33, 0.26) * direct;
    float facing = max(dot(n, halfway), 0.0);
    float shine = finish.y * lit * facing / (finish.z - finish.z * facing + facing);
    gl_FragColor = vec4((colour * light + shine * shine) * look.w, paint.a);
}
