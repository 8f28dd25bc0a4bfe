#version 120
// The shadow on the table, sharp where a thing stands and softer the higher it is.
#include penumbra.glsl
uniform sampler2D source;
uniform sampler2D blurred;
uniform vec2 millimetre;  // as a share of the map
varying vec2 uv;
const int TAPS = 14;
const mat2 GOLDEN_TURN = mat2(-0.7374, 0.6755, -0.6755, -0.7374);

vec2 near(float x, float y) { return texture2D(blurred, uv + vec2(x, y) * millimetre).rg; }

void main() {
    vec2 seen = (near(7.0, 3.0) + near(-3.0, 7.0) + near(-7.0, -3.0) + near(3.0, -7.0)) / 4.0;
    vec2 arm = vec2(0.4 + penumbra(seen, 0.0), 0.0);
    float sum = 0.0;
    for (int tap = 0; tap < TAPS; tap++) {
        arm = GOLDEN_TURN * arm;
        sum += texture2D(source, uv + arm * millimetre * sqrt((float(tap) + 0.5) / float(TAPS))).r;
    }
    vec2 inside = min(uv, 1.0 - uv);
    gl_FragColor = vec4(mix(1.0, sum / float(TAPS), clamp(min(inside.x, inside.y) * 30.0 - 0.1, 0.0, 1.0)));
}
