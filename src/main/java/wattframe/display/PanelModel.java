package wattframe.display;

import java.io.File;
import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import wattframe.asset.PanelFile;
import wattframe.image.Image;
import wattframe.task.BadInputException;

/**
 * A display whose power is linear in the light that it emits.
 *
 * @param channelWatts what a screen full of red, of green and of blue adds
 * @param baseWatts what a black screen draws
 */
public record PanelModel(String name, Vector3fc channelWatts, double baseWatts) {
    /** This word labels a display's watts wherever they are shown or stored. */
    public static final String KIND = "modelled";

    public static final PanelModel NONE = new PanelModel("none", new Vector3f(), 0);
    public static final PanelModel POWERGS =
            new PanelModel("powergs", new Vector3f(0.2285246f, 0.2056588f, 0.5676372f).mul(3), 0);
    /** The figures are those of Duinkharjav et al. 2022. */
    public static final PanelModel OLED_VR =
            new PanelModel("oled-vr", new Vector3f(0.2315385f, 0.2456796f, 0.5307596f), 0.9772813);

    private static final double[] LINEAR =
            IntStream.range(0, 256).mapToDouble(code -> linear(code / 255.0)).toArray();

    /** Returns a built-in panel, or the one that a file describes. */
    public static PanelModel named(String nameOrFile) {
        for (PanelModel panel : List.of(POWERGS, OLED_VR)) {
            if (panel.name.equalsIgnoreCase(nameOrFile.strip().replace('_', '-'))) {
                return panel;
            }
        }
        File file = new File(nameOrFile);
        if (!file.isFile()) {
            throw new BadInputException("'" + nameOrFile + "' is not a display: give powergs, oled-vr or a JSON file");
        }
        PanelFile described = PanelFile.read(file.toPath());
        return new PanelModel(file.getName(), described.channelWatts(), described.baseWatts());
    }

    /** Returns the watts for a picture with these means of linear red, green and blue. */
    public double watts(Vector3dc meanLight) {
        return baseWatts + meanLight.dot(channelWatts.x(), channelWatts.y(), channelWatts.z());
    }

    /** Returns whether a darker picture saves anything, as it does not behind a backlight. */
    public boolean followsPicture() {
        return channelWatts.lengthSquared() > 0;
    }

    /** Returns the watts for a picture on the CPU. */
    double watts(Image picture) {
        byte[] rgba = picture.rgba();
        Vector3d light = new Vector3d();
        for (int i = 0; i < rgba.length; i += 4) {
            light.add(LINEAR[rgba[i] & 0xFF], LINEAR[rgba[i + 1] & 0xFF], LINEAR[rgba[i + 2] & 0xFF]);
        }
        return watts(light.div(rgba.length / 4.0));
    }

    static double linear(double srgb) {
        return srgb <= 0.04045 ? srgb / 12.92 : Math.pow((srgb + 0.055) / 1.055, 2.4);
    }
}
