// SplatCamera.java sets these. Their w are the near distance, and the tangents of half the width and half the height.

uniform vec4 eye;
uniform vec4 right;
uniform vec4 up;
uniform vec3 forward;
