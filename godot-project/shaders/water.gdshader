// Water seen from the side: it tints what is in it and mirrors what is above it.
shader_type canvas_item;
render_mode blend_disabled, unshaded;

const float RIPPLE_SPEED = 46.0;
const float MIRROR_DEPTH = 56.0;

uniform sampler2D screen : hint_screen_texture, filter_nearest;
uniform vec3 shallow : source_color;
uniform vec3 deep : source_color;
// The y of the surface, in the level.
uniform float waterline;
uniform float clock;
// Each is an x in the level, and the time at which it started.
uniform vec2 ripples[3];

varying vec2 place;

void vertex() {
	place = (MODEL_MATRIX * vec4(VERTEX, 0.0, 1.0)).xy;
}

// A triangle wave from -1 to 1, which is much cheaper than a sine without a GPU.
float wave(float phase) {
	return abs(fract(phase) - 0.5) * 4.0 - 1.0;
}

float ripple(vec2 source, float x) {
	float age = clock - source.y;
	float front = abs(x - source.x) - age * RIPPLE_SPEED;
	return wave(front * 0.07) * max(1.0 - abs(front) / 18.0, 0.0) * max(2.4 - age * 1.8, 0.0);
}

void fragment() {
	vec2 pixel = floor(place);
	float lift = wave(pixel.x * 0.017 + clock * 0.3) * 0.35 + wave(pixel.x * 0.041 - clock * 0.45) * 0.3;
	lift += ripple(ripples[0], pixel.x) + ripple(ripples[1], pixel.x) + ripple(ripples[2], pixel.x);
	float depth = pixel.y - waterline + round(lift);
	if (depth < 0.0) {
		discard;
	}

	float sway = round(wave(pixel.y * 0.13 + clock * 0.5) * min(depth * 0.12, 1.4));
	vec3 behind = texture(screen, SCREEN_UV + vec2(sway * 0.5, 0.0) * SCREEN_PIXEL_SIZE).rgb;
	vec3 above = texture(screen, SCREEN_UV + vec2(sway, -2.6 * depth) * SCREEN_PIXEL_SIZE).rgb;

	float band = floor(min(depth / 110.0, 1.0) * 12.0) / 12.0;
	vec3 tint = mix(shallow, deep, sqrt(max(band, 0.0)));
	vec3 colour = mix(behind * (0.6 + shallow * 0.7), tint, 0.5 + band * 0.14);
	colour = mix(colour, above * (0.55 + shallow * 0.7), max(1.0 - depth / MIRROR_DEPTH, 0.0) * 0.56);

	float glint = step(0.93, wave(pixel.x * 0.011 + pixel.y * 0.377 + clock * 0.06)) * step(depth, 14.0) * mod(pixel.y, 2.0);
	float foam = step(depth, 0.5) * 0.8 + glint * 0.22;
	COLOR = vec4(mix(colour, shallow * 0.6 + 0.55, min(foam, 1.0)), 1.0);
}
