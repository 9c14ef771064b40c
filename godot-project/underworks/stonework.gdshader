// Everything solid. A vertex's colour is the light that reaches it from portals and landmarks.
shader_type spatial;
render_mode specular_disabled;

uniform sampler2D atlas : source_color, filter_nearest, repeat_disable;
uniform sampler2D glow : source_color, filter_nearest, repeat_disable;
// Added to whatever the use key would act on.
uniform vec4 highlight : source_color = vec4(0.0);

varying float side_shade;
varying float height;

void vertex() {
	// Walls that meet at a corner differ in tone, or a corridor would look flat.
	side_shade = 1.0 - 0.2 * abs((MODEL_MATRIX * vec4(NORMAL, 0.0)).x);
	height = abs(NORMAL.y) > 0.8 ? 1.0 : (MODEL_MATRIX * vec4(VERTEX, 1.0)).y + 0.5;
}

void fragment() {
	vec4 texel = texture(atlas, UV);
	vec4 shining = texture(glow, UV);
	if (texel.a < 0.5) {
		discard;
	}
	vec3 colour = texel.rgb * side_shade * mix(0.6, 1.0, smoothstep(0.0, 0.22, height));
	// Where other light falls the lantern counts for less, so that the two never add up to a glare.
	float brightest = max(COLOR.r, max(COLOR.g, COLOR.b));
	ALBEDO = colour * (1.0 - 0.7 * shining.a) / (1.0 + 0.9 * brightest);
	EMISSION = mix(colour * COLOR.rgb * 0.8, shining.rgb * 0.85, shining.a) + highlight.rgb * (0.3 + colour);
}

#include "lantern.gdshaderinc"
