// The level water of a cistern. Its UV is the way that it flows, and it mirrors the flame that the player holds.
shader_type spatial;
render_mode unshaded, depth_draw_never;

uniform vec3 deep : source_color;
uniform vec3 foam : source_color;
uniform vec3 flame_colour : source_color = vec3(1.0, 0.8, 0.42);
uniform float flame = 1.0;
// How fast the ripples move.
uniform float stir = 1.0;

const float TEXELS = 32.0;
// The heights of a basin's floor and of high water, in tiles from eye level.
const float BED = -1.19;
const float BRIM = -0.64;

varying vec3 place;
varying vec3 flame_place;

void vertex() {
	place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
	// A flame at the eye would be mirrored under the player's feet, so it is held well out in front.
	flame_place = (INV_VIEW_MATRIX * vec4(0.35, 0.1, -3.4, 1.0)).xyz;
	flame_place.y = INV_VIEW_MATRIX[3].y + 0.1;
}

void fragment() {
	float fullness = clamp((place.y - BED) / (BRIM - BED), 0.0, 1.0);
	vec2 texel = (floor(place.xz * TEXELS) + 0.5) / TEXELS;
	float time = TIME * stir;
	vec2 at = texel - UV * time * 0.9 * step(0.5, fullness);
	vec2 ripple = vec2(sin(at.x * 13.0 + sin(at.y * 7.0 + time) * 1.8 + time * 1.3), sin(at.y * 15.0 + sin(at.x * 6.0 - time * 0.8) * 1.8 - time * 1.1));
	vec3 point = vec3(texel.x, place.y, texel.y);
	vec3 ray = normalize(point - INV_VIEW_MATRIX[3].xyz);
	vec3 mirrored = reflect(ray, normalize(vec3(ripple.x * 0.06, 1.0, ripple.y * 0.06)));
	float aim = dot(mirrored, normalize(flame_place - point));
	float glint = (step(0.992, aim) * 0.6 + step(0.972, aim) * 0.25 + smoothstep(0.8, 1.0, aim) * 0.15) * flame;
	float crest = step(0.86 - 0.3 * length(UV) * fullness, ripple.x * ripple.y) * fullness;
	float grazing = 1.0 + ray.y;
	vec3 colour = mix(deep * (0.55 + 0.45 * grazing), foam, crest * 0.3 + grazing * grazing * 0.1);
	ALBEDO = mix(colour, flame_colour, glint);
	ALPHA = max(mix(0.16, 0.56 + 0.36 * grazing, fullness), glint * mix(0.45, 1.0, fullness));
}
