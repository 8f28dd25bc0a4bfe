#version 120
// A look at a texture is what costs software OpenGL most, so the planks are worked out instead.
// Even so, every ten sums here add a hundredth to a frame.
uniform vec2 radii;  // of the mat within its hem, and of the mat
uniform vec3 felt_colour;
uniform vec3 plank_colour;
varying vec2 place;
const vec3 LAMPLIGHT = vec3(1.05, 1.0, 0.91);
#ifdef SHADOWED
varying vec2 in_light;
#endif
#ifdef FINE
uniform sampler2D felt;
uniform sampler2D pores;
uniform sampler2D fine_shade;
#else
uniform sampler2D shade;
#endif

#ifdef PLANKS
#ifdef FINE
#include varnish.glsl
#include sheen.glsl
#endif
varying vec2 light;

// A smooth wave from -1/16 to 1/16, which is much cheaper than a sine.
float wave(float turns) {
    float t = fract(turns) - 0.5;
    return t * (0.5 - abs(t));
}

// How light the wood is, round 1, at a place measured in planks. Lines fade out before they shimmer.
float planks(vec2 at) {
    float pixel = fwidth(at.y);
    float plank = floor(at.y);
    float own = fract(plank * plank * 0.377);
    float along = 0.17 * at.x + 5.0 * own;
    float bend = wave(along + 0.6 * at.y) + 0.4 * wave(1.7 * along - 2.3 * at.y);
    float late_wood = abs(fract(at.y * (11.0 + 6.0 * own) + 23.0 * bend) - 0.5);
    float lines = (0.045 - 0.55 * late_wood * late_wood) * max(1.15 - 22.0 * pixel, 0.0);
    float thin = 0.01 / (0.008 + pixel);
    float seam = max(1.0 - 120.0 * thin * abs(at.y - plank - 0.006 - 0.5 * pixel), 0.0) * thin;
    return 0.93 + 0.14 * own + 1.1 * bend + lines - 0.7 * seam;
}
#endif

void main() {
    vec3 colour = vec3(0.0);
#ifdef PLANKS
    float wood = planks(place * (1.0 / 127.0));
#ifdef FINE
    wood += 0.19 * (texture2D(pores, place / vec2(640.0, 170.0)).r - 0.5);
    float gleam = sheen(vec3(place, 0.0), 0.25 * (wood - 1.0), 0.06) * wood * wood;
#else
    float gleam = light.y;
#endif
    colour = plank_colour * (light.x * wood) + gleam * vec3(1.0, 0.86, 0.84);
#endif
#ifdef FELT
    float square = dot(place, place);
#ifdef FINE
    vec3 cloth = texture2D(felt, place / 260.0).rgb * LAMPLIGHT * (1.11 - 1e-6 * square);
#else
    vec3 cloth = felt_colour * LAMPLIGHT * (1.11 - 1e-6 * square);
#endif
#ifdef PLANKS
    vec2 past = clamp((square - radii * radii) / max(fwidth(square), 1.0) + 0.5, 0.0, 1.0);
    colour = mix(cloth * (1.0 - 0.32 * past.x), colour, past.y);
#else
    colour = cloth;
#endif
#endif
#if defined(SHADOWED) && defined(FINE)
    colour *= 0.58 + 0.42 * texture2D(fine_shade, in_light).r;
#elif defined(SHADOWED)
    colour *= 0.58 + 0.42 * texture2D(shade, in_light).r;
#endif
    gl_FragColor = vec4(colour, 1.0);
}
