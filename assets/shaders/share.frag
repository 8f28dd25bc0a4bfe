#version 120
uniform sampler2D source;
uniform float share;
varying vec2 uv;

void main() { gl_FragColor = vec4(texture2D(source, uv).rgb, share); }
