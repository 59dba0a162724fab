// A screen pass may be drawn in zones, each at a level of its own. The zone's mask shader defines these functions.

// Returns this zone's share of a pixel, for light that is added. The shares of all zones add up to one.
float zoneShare(vec2 pixel);

// Returns a display value premultiplied, to be laid over the zone before.
vec4 overLastZone(vec4 display);
