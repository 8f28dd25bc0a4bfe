#version 120
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 light_matrix;
attribute vec4 p3d_Vertex;
attribute vec2 p3d_MultiTexCoord0;
varying vec2 place;
#ifdef SHADOWED
varying vec2 in_light;
#endif
#ifdef PLANKS
#include varnish.glsl
#include sheen.glsl
varying vec2 light;  // the lamp's pool, and the varnish's gleam
#endif

void main() {
    place = p3d_Vertex.xy;
#ifdef SHADOWED
    in_light = (light_matrix * p3d_Vertex).xy * 0.5 + 0.5;
#endif
#ifdef PLANKS
    float pool = mix(1.12, 0.45, smoothstep(120.0, 1000.0, length(place)));
    light = vec2(pool * p3d_MultiTexCoord0.y, sheen(p3d_Vertex.xyz, 0.0, 0.14));
#endif
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
