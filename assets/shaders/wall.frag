#version 120
uniform sampler2D surface;
varying vec4 uv;

void main() { gl_FragColor = texture2D(surface, uv.xy); }
