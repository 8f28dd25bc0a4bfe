#version 120
uniform sampler2D surface;
uniform sampler2D shade;
varying vec4 uv;
varying vec3 pool;

// Each look at a texture costs software OpenGL a tenth of a frame, so each part of the table makes few.
void main() {
    vec3 colour = pool;
#ifdef TEXTURED
    colour *= texture2D(surface, uv.xy).rgb;
#endif
#ifdef SHADOWED
    colour *= 0.58 + 0.42 * texture2D(shade, uv.zw).r;
#endif
    gl_FragColor = vec4(colour, 1.0);
}
