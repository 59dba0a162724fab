package wattframe.asset;

import wattframe.io.ControlCharacters;
import wattframe.io.Decimal;
import wattframe.io.FileNames;

/** Something in a model that is not drawn as its author meant. The code is stable; the message is for people. */
public record Warning(String code, String message) {
    public static final String NON_FINITE_TRIANGLES = "non-finite-triangles";

    public Warning {
        // The message quotes the model, and must stay on its one line.
        message = ControlCharacters.escape(message);
    }

    public static Warning missingTexture(String reference) {
        return new Warning("missing-texture", "texture " + FileNames.notFound(reference));
    }

    public static Warning unreadableTexture(String reference, String reason) {
        return new Warning("unreadable-texture", "texture " + reference + " cannot be decoded: " + reason);
    }

    public static Warning unsupportedUvSet(String material, int uvSet) {
        return new Warning(
                "unsupported-uv-set", "material '" + material + "' uses UV set " + uvSet + "; set 0 takes its place");
    }

    public static Warning skippedPrimitives(long count) {
        return new Warning("skipped-primitives", "points, lines and empty faces are not drawn (" + count + ")");
    }

    public static Warning repairedNormals(long count) {
        return new Warning("repaired-normals", "normals without a direction were rebuilt (" + count + ")");
    }

    public static Warning opposedNormals(long count) {
        return new Warning(
                "repaired-normals", "meshes whose normals opposed their winding were given new ones (" + count + ")");
    }

    public static Warning nonFiniteTriangles(long count) {
        return new Warning(
                NON_FINITE_TRIANGLES, "triangles with a corner at NaN or infinity are not drawn (" + count + ")");
    }

    public static Warning missingNormals(long count) {
        return new Warning("missing-normals", "meshes without normals are shaded flat (" + count + ")");
    }

    public static Warning missingUvs(long count) {
        return new Warning(
                "missing-uvs", "textured meshes whose UVs are absent or all equal show one texel (" + count + ")");
    }

    public static Warning coarsePositions(long count) {
        return new Warning(
                "coarse-positions",
                "meshes lost detail because their vertices are far from the origin (" + count + ")");
    }

    public static Warning ignoredSkins(long count) {
        return new Warning("ignored-skin", "meshes whose bones are not in the scene are not posed (" + count + ")");
    }

    public static Warning ignoredMorphs(long count) {
        return new Warning(
                "ignored-morph", "meshes rest without their blend shapes, which no animation drives (" + count + ")");
    }

    public static Warning ignoredExtension(String extension) {
        return new Warning("ignored-extension", "the optional extension " + extension + " is not supported");
    }

    public static Warning missingMaterials(String library) {
        return new Warning("missing-materials", "material library " + FileNames.notFound(library));
    }

    public static Warning unreadableMaterials(String library, String reason) {
        return new Warning("missing-materials", "material library " + library + " is left out: " + reason);
    }

    public static Warning undefinedMaterial(String material) {
        return new Warning("missing-materials", "material '" + material + "' is in no material library");
    }

    public static Warning unitlessLights() {
        return new Warning("ignored-light", "point and spot lights are left out: only glTF gives their power a unit");
    }

    public static Warning invisibleMaterial(String material) {
        return new Warning("invisible-material", "material '" + material + "' has an opacity of 0 and is drawn opaque");
    }

    public static Warning scaledTexture(String reference, String from, String to) {
        return new Warning("scaled-texture", "texture " + reference + " was scaled down from " + from + " to " + to);
    }

    public static Warning ignoredCamera(int number, String reason) {
        return new Warning("ignored-camera", "the model's camera " + number + " is passed over: " + reason);
    }

    public static Warning liesOnItsSide() {
        return new Warning("up-axis", "the model seems to lie on its side; try --up z");
    }

    public static Warning collapsedNode(String node) {
        return new Warning("collapsed-node", "node '" + node + "' has a transform with no inverse and is not drawn");
    }

    public static Warning ignoredLight(String light, String reason) {
        return new Warning("ignored-light", "light '" + light + "' is left out: " + reason);
    }

    public static Warning exposedLights(double stops) {
        return new Warning(
                "exposed-lights",
                Decimal.format(
                        "the model's lights would leave its first view %s, so they are exposed by %+.1f stops",
                        stops < 0 ? "white" : "black", stops));
    }

    public static Warning approximatedExtension(String extension) {
        return new Warning("approximated-extension", "the extension " + extension + " is only approximated");
    }

    public static Warning damagedAnimation(String clip) {
        return new Warning(
                "ignored-animation",
                "animation '" + clip + "' is not played: its keys are out of order, not finite or of the wrong size");
    }

    public static Warning unmovedLightsAndCameras() {
        return new Warning("ignored-animation", "lights and cameras do not follow the animation");
    }

    public static Warning nonFiniteSplats(long count) {
        return new Warning(
                "non-finite-splats", "splats or points with a value at NaN or infinity are not drawn (" + count + ")");
    }

    public static Warning droppedHarmonics() {
        return new Warning("dropped-harmonics", "the fourth band of spherical harmonics is not drawn");
    }

    public static Warning meshesBesideSplats(long count) {
        return new Warning(
                "skipped-primitives",
                "a scene cannot mix splats with meshes, lines or points, so only its splats are drawn (" + count + ")");
    }

    public static Warning linearSplats() {
        return new Warning(
                "approximated-extension", "splats in linear colour are converted to sRGB before they are blended");
    }

    public static Warning lightsOnSplats() {
        return new Warning("ignored-light", "the sun and the lights are left out: splats and points are not lit");
    }

    /** Returns the warning as it is shown to the user. */
    public String line() {
        return "warning [" + code + "]: " + message;
    }
}
