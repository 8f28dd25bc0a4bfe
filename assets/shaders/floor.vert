#version 120
uniform mat4 p3d_ModelViewProjectionMatrix;
uniform mat4 light_matrix;
uniform vec3 tint;
attribute vec4 p3d_Vertex;
attribute vec4 p3d_Color;
attribute vec2 p3d_MultiTexCoord0;
varying vec4 uv;
varying vec3 pool;

void main() {
    uv = vec4(p3d_Color.xy, (light_matrix * p3d_Vertex).xy * 0.5 + 0.5);
    float away = smoothstep(120.0, 1000.0, length(p3d_Vertex.xy));
    pool = tint * p3d_MultiTexCoord0.y * mix(vec3(1.16, 1.10, 1.0), vec3(0.36, 0.31, 0.32), away);
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
