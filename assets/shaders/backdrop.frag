#version 120
uniform sampler2D picture;
varying vec3 paint;
varying vec2 place;

void main() {
#if defined(LAMP)
    gl_FragColor = vec4(paint * clamp(2.2 * (1.0 - dot(place, place)), 0.0, 1.0), 0.0);
#elif defined(FINE)
    gl_FragColor = vec4(texture2D(picture, place).rgb, 1.0);
#else
    gl_FragColor = vec4(paint, 1.0);
#endif
}
