#version 120
varying float height;

void main() { gl_FragColor = vec4(0.0, height, 0.0, 1.0); }
