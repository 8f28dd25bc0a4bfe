#version 120
uniform sampler2D surface;
uniform sampler2D shade;
varying vec4 uv;
varying vec3 pool;

void main() {
    float lit = 0.58 + 0.42 * texture2D(shade, uv.zw).r;
    gl_FragColor = vec4(texture2D(surface, uv.xy).rgb * pool * lit, 1.0);
}
