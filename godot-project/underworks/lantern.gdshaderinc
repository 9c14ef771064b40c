// The player's light falls off with the square of the distance, but never bleaches a near wall.
const float BRIGHTEST = 0.95;

void light() {
	float facing = mix(0.5, 1.0, max(dot(NORMAL, LIGHT), 0.0));
	vec3 arriving = LIGHT_COLOR / PI * ATTENUATION;
	DIFFUSE_LIGHT += arriving / (1.0 + arriving.r / BRIGHTEST) * facing * 1.12;
}
