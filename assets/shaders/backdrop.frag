#version 120
varying vec3 paint;
varying vec2 offset;

void main() {
#ifdef LAMP
    gl_FragColor = vec4(paint * clamp(2.2 * (1.0 - dot(offset, offset)), 0.0, 1.0), 0.0);
#else
    gl_FragColor = vec4(paint, 1.0);
#endif
}
