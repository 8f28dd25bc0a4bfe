#version 120
uniform sampler2D source;
varying vec2 uv;

vec2 tap(float x, float y) { return texture2D(source, uv + vec2(x, y) / 512.0).rg; }

void main() {
    vec2 sum = tap(1.0, 1.0) + tap(-1.0, -1.0) + tap(2.0, -1.5) + tap(-2.0, 1.5)
             + tap(3.5, 1.0) + tap(-3.5, -1.0) + tap(0.0, 3.5) + tap(0.0, -3.5);
    // Fades out at the border, so that the map's edge never shows.
    vec2 inside = min(uv, 1.0 - uv);
    float kept = clamp(min(inside.x, inside.y) * 30.0 - 0.1, 0.0, 1.0);
    gl_FragColor = vec4(mix(vec2(1.0, 0.0), sum / 8.0, kept), 0.0, 1.0);
}
