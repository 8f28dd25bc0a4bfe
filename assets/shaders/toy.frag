#version 120
varying vec3 paint;
#ifdef FINE
uniform vec3 sun;
varying vec3 normal;
varying vec3 to_eye;
varying float gloss;
#include toy_light.glsl
#endif

void main() {
#ifdef FINE
    gl_FragColor = vec4(lit(paint, normalize(normal), normalize(to_eye), gloss), 1.0);
#else
    gl_FragColor = vec4(paint, 1.0);
#endif
}
