#version 120
uniform mat4 view_matrix;
uniform mat4 light_matrix;
uniform vec3 tint;
attribute vec4 p3d_Vertex;
attribute vec4 maps;
attribute vec2 marks;
varying vec4 uv;
varying vec3 pool;

void main() {
    uv = vec4(maps.xy, (light_matrix * p3d_Vertex).xy * 0.5 + 0.5);
    float away = smoothstep(120.0, 1000.0, length(p3d_Vertex.xy));
    pool = tint * marks.y * mix(vec3(1.16, 1.10, 1.0), vec3(0.36, 0.31, 0.32), away);
    gl_Position = view_matrix * p3d_Vertex;
}
