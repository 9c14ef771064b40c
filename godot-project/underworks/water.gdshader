// Water that flows up UV.y. The red of a vertex's colour is its speed.
shader_type spatial;
render_mode specular_disabled, cull_disabled, depth_draw_always;

uniform vec3 deep : source_color;
uniform vec3 foam : source_color;

const float TEXELS = 32.0;

float hash(vec2 cell) {
	return fract(sin(dot(cell, vec2(127.1, 311.7))) * 43758.5453);
}

void fragment() {
	vec2 texel = floor(UV * TEXELS);
	float lane = hash(vec2(texel.x, 1.0));
	float along = texel.y / TEXELS - TIME * (0.05 + COLOR.r * 2.0) * (0.75 + 0.5 * lane);
	float streak = fract(along + lane * 7.0);
	float crest = step(0.9 - 0.12 * COLOR.r, streak) * step(0.45, hash(vec2(texel.x, 2.0)));
	float swell = step(0.6, streak) * 0.16;
	vec3 colour = mix(deep, foam, max(crest * 0.8, swell));
	ALBEDO = colour * 0.55;
	EMISSION = colour * 0.62;
	ALPHA = 0.8 + 0.2 * crest;
}

#include "lantern.gdshaderinc"
