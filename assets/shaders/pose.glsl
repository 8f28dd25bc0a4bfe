// Four vectors a piece: position and scale; rotation; colour and icon; glow, dimming, opacity and stretch.
uniform vec4 pieces[80];
uniform vec3 origin;
attribute vec4 p3d_Vertex;
attribute vec2 p3d_MultiTexCoord0;  // which piece, and how much its colour is darkened here

int first() { return int(p3d_MultiTexCoord0.x + 0.5) * 4; }

vec3 rotated(vec3 v) {
    vec4 q = pieces[first() + 1];
    return v + 2.0 * cross(q.xyz, cross(q.xyz, v) + q.w * v);
}

vec3 placed() {
    vec4 place = pieces[first()];
    return origin + place.xyz + rotated(p3d_Vertex.xyz * vec3(1.0, 1.0, pieces[first() + 3].w) * place.w);
}
