// Marches a mirror ray across the depth buffer.
#include "common/gbuffer.glsl"
#include "common/gloss.glsl"
#include "common/lit_picture.glsl"

// The depth buffer shows no backs, so each surface is taken to be this share of its depth thick.
const float THICKNESS = 0.03;
const int REFINEMENTS = 5;
const int MAX_STEPS = 256;
// One ray that meets a highlight would otherwise sparkle.
const float MAX_REFLECTED = 12.0;

// This is the share of its steps that the last march took.
float marchedShare;

// Pixel coordinates and reciprocal depth, which are all linear along a line on the screen.
vec3 project(vec4 clip) {
    return vec3((0.5 + 0.5 * clip.xy / clip.w) * viewportSize, 1.0 / clip.w);
}

// The part of the ray that is in front of the eye and on the screen.
vec3 visibleSpan(vec3 start, vec4 origin, vec4 direction) {
    float reach = direction.w < 0.0 ? min(farDepth, 0.99 * (nearDepth - origin.w) / direction.w) : farDepth;
    vec3 span = project(origin + reach * direction) - start;
    vec2 room = mix(start.xy - 0.5, viewportSize - 0.5 - start.xy, step(0.0, span.xy));
    vec2 share = room / max(abs(span.xy), 1e-6);
    return span * saturate(min(share.x, share.y));
}

// Returns how far a ray goes before it leaves the scene's box, beyond which it can hit nothing.
float distanceToExit(vec3 position, vec3 R) {
    vec3 exits = abs(mix(sceneLow, sceneHigh, step(0.0, R)) - position) / max(abs(R), 1e-6);
    return min(exits.x, min(exits.y, exits.z));
}

// Short steps first: contact is where a reflection is sharpest.
#define SHARE_AFTER(t) ((t) * (0.3 + 0.7 * (t)))

float reciprocalDepthAtUv(vec2 terms, vec2 uv) {
    return terms.x + terms.y * textureLod(depthBuffer, uv, 0.0).r;
}

// Finds where the ray first passes behind a surface within a share of its span, and tells whether it does.
bool march(vec3 start, vec3 span, float stepCount, float lastShare, out vec3 after) {
    // The loops work in texture coordinates, with no division.
    vec3 scale = vec3(texelSize, 1.0);
    vec2 terms = depthTerms;
    float perStep = 1.0 / stepCount;
    start *= scale;
    span *= scale;
    // Four steps are taken at once, so that their reads overlap. The count is a multiple of four.
    float taken = 0.0;
    float crossing;
    vec4 shares;
    // The loop is counted, since zink on lavapipe 26.2 never leaves it when it is written with do and while.
    for (int batch = 0; batch < MAX_STEPS / 4; batch++) {
        shares = SHARE_AFTER((taken + vec4(1.0, 2.0, 3.0, 4.0)) * perStep);
        vec4 ray = start.z + span.z * shares;
        vec4 strides = abs(span.z * (shares - vec4(SHARE_AFTER(taken * perStep), shares.xyz)));
        vec4 behind;
        for (int i = 0; i < 4; i++) {
            behind[i] = reciprocalDepthAtUv(terms, start.xy + span.xy * shares[i]) - ray[i];
        }
        bvec4 within = greaterThan(min(behind, THICKNESS * ray + strides - behind), vec4(0.0));
        crossing = within.x ? 1.0 : within.y ? 2.0 : within.z ? 3.0 : within.w ? 4.0 : 0.0;
        taken += 4.0;
        if (!(crossing == 0.0 && taken < stepCount && shares.w < lastShare)) {
            break;
        }
    }
    marchedShare = taken * perStep;

    bool crossed = crossing > 0.0;
    float last = crossed ? taken - 4.0 + crossing : taken;
    vec3 before = start + span * SHARE_AFTER((last - 1.0) * perStep);
    after = start + span * SHARE_AFTER(last * perStep);
    if (crossed) {
        for (int halving = 0; halving < REFINEMENTS; halving++) {
            vec3 middle = 0.5 * (before + after);
            bool isBehind = reciprocalDepthAtUv(terms, middle.xy) > middle.z;
            after = isBehind ? middle : after;
            before = isBehind ? before : middle;
        }
    }
    after /= scale;
    return crossed;
}

// The radiance found, times the confidence in it; and that confidence.
vec4 traceReflection(Surface s, float stepCount) {
    vec3 R = reflect(-s.V, s.N);
    // Two pixels' width off the surface, or the ray would hit the stair-steps of its own depth.
    float lift = 2.0 * length(rayPerRow) * length(s.position);
    vec4 origin = clipFromPosition * vec4(s.position + lift * s.N, 1.0);
    vec4 direction = clipFromPosition * vec4(R, 0.0);
    vec3 start = project(origin);
    start.xy = clamp(start.xy, vec2(0.5), viewportSize - 0.5);
    vec3 span = visibleSpan(start, origin, direction);

    // A hit may lie a surface's thickness outside the box.
    vec4 exit = origin + (1.1 * distanceToExit(s.position, R) + 2.0 * THICKNESS * origin.w) * direction;
    float lastShare = exit.w > nearDepth ? distance(project(exit).xy, start.xy) / max(length(span.xy), 1e-6) : 1.0;
    vec3 hit;
    bool crossed = march(start, span, stepCount, !RAY_CULLING ? 1.0 : showsReflection(s) ? lastShare : 0.0, hit);

    vec2 margin = min(hit.xy, viewportSize - hit.xy) / (0.08 * viewportSize.y);
    // A pixel that is itself at the border may keep a hit that is no nearer to it.
    vec2 ownMargin = min(start.xy, viewportSize - start.xy) / (0.08 * viewportSize.y);
    margin /= clamp(ownMargin, 1e-3, 1.0);
    vec3 hitNormal = unpackNormal(texelAt(normalBuffer, hit.xy).xy);
    float penetration = reciprocalDepthAt(hit.xy) / hit.z - 1.0;
    float confidence = float(crossed && !isSky(hit.xy)) * saturate(min(margin.x, margin.y))
        * (1.0 - smoothstep(0.5 * THICKNESS, THICKNESS, penetration))
        * (1.0 - smoothstep(0.0, 0.25, dot(hitNormal, R)));
    return vec4(min(radianceAt(hit.xy), MAX_REFLECTED) * confidence, confidence);
}
