#version 120
uniform sampler2D source;
varying vec2 uv;

float tap(float x, float y) { return texture2D(source, uv + vec2(x, y) / 512.0).r; }

void main() {
    float sum = tap(1.0, 1.0) + tap(-1.0, -1.0) + tap(2.0, -1.5) + tap(-2.0, 1.5)
              + tap(3.5, 1.0) + tap(-3.5, -1.0) + tap(0.0, 3.5) + tap(0.0, -3.5);
    // Fades out at the border, so that the map's edge never shows.
    vec2 inside = min(uv, 1.0 - uv);
    gl_FragColor = vec4(mix(1.0, sum / 8.0, clamp(min(inside.x, inside.y) * 30.0 - 0.1, 0.0, 1.0)));
}
