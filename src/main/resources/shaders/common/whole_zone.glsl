// The mask of a zone that is the whole picture.

float zoneShare(vec2 pixel) {
    return 1.0;
}

vec4 overLastZone(vec4 display) {
    return display;
}
