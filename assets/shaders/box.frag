#version 120
uniform vec4 shape;
uniform vec4 fill;
uniform vec4 edge;
varying vec2 offset;

void main() {
    vec2 corner = abs(offset) - 0.5 * shape.xy + shape.z;
    float depth = shape.z - length(max(corner, 0.0)) - min(max(corner.x, corner.y), 0.0);
    vec4 colour = mix(edge, fill, clamp(depth - shape.w + 0.5, 0.0, 1.0));
    gl_FragColor = vec4(colour.rgb, colour.a * clamp(depth + 0.5, 0.0, 1.0));
}
