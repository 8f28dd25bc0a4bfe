#version 120
// Darkens the creases where things meet, which the room's light hardly reaches. It reads only the depths.
uniform sampler2D source;
uniform sampler2D distances;
uniform vec4 lens;  // the near and far planes, and a millimetre at unit distance as a share of the picture
uniform vec3 sampling;  // pairs of looks, which sample this is, and the distance where the table ends
uniform float share;
varying vec2 uv;
const float REACH_MM = 9.0;
const float STRENGTH = 1.3;
const mat2 GOLDEN_TURN = mat2(-0.7374, 0.6755, -0.6755, -0.7374);

float distance_at(vec2 at) {
    return lens.x * lens.y / (lens.y - texture2D(distances, at).r * (lens.y - lens.x));
}

void main() {
    float here = distance_at(uv);
    // Neighbouring pixels look in different directions, so that few looks leave a fine grain and no bands.
    float own = fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.0671106, 0.0058372))));
    vec2 chance = fract(vec2(own + 0.382 * sampling.y, 0.5 * own + sampling.y / 6.0));
    vec2 arm = vec2(cos(3.1416 * chance.x), sin(3.1416 * chance.x));
    float pairs = here < sampling.z ? sampling.x : 0.0;
    float crease = 0.0;
    for (float pair = 0.0; pair < pairs; pair += 1.0) {
        float along = (pair + chance.y) / sampling.x;
        float reach = REACH_MM * (0.1 + 0.9 * along * along);
        vec2 offset = arm * reach * lens.zw / here;
        // On a flat surface, one side rises towards the eye as much as the other falls away.
        vec2 rises = here - vec2(distance_at(uv + offset), distance_at(uv - offset));
        vec2 slopes = rises * inversesqrt(rises * rises + reach * reach);
        // Something far in front touches nothing here.
        float touching = clamp(2.0 - max(rises.x, rises.y) / (1.5 * reach + 3.0), 0.0, 1.0);
        crease += max(slopes.x + slopes.y - 0.12, 0.0) * touching;
        arm = GOLDEN_TURN * arm;
    }
    // Light that bounces about in wood comes out warm.
    vec3 open = exp(-STRENGTH * crease / sampling.x * vec3(0.9, 1.0, 1.08));
    gl_FragColor = vec4(texture2D(source, uv).rgb * open, share);
}
