package wattframe.generator.subway;

import static wattframe.generator.kit.Place.at;
import static wattframe.generator.kit.Solids.block;
import static wattframe.generator.kit.Solids.rod;
import static wattframe.generator.kit.Solids.tube;

import org.joml.Vector3f;
import wattframe.generator.kit.Assembly;
import wattframe.generator.kit.Surfaces;
import wattframe.scene.shape.Profile;

/** One bay of the station's shell, centred on z = 0. */
final class Bay {
    private static final double END = Plan.BAY / 2;
    private static final double SIDE = Plan.HALF_WIDTH;
    private static final double SKYLIGHT_FROM = 68;
    private static final double SKYLIGHT_TO = 180 - SKYLIGHT_FROM;
    private static final float GRATING_PITCH = 0.8f;
    private static final double RIB_DEPTH = 0.42;
    private static final int RIB_PANELS = 26;

    private Bay() {}

    /** All but the crown of the vault. */
    static Assembly shell() {
        Assembly bay = new Assembly()
                .add(Tiling.dadoWall(-SIDE, END, -SIDE, -END, Plan.VAULT_SPRING))
                .add(Tiling.dadoWall(SIDE, -END, SIDE, END, Plan.VAULT_SPRING))
                .add(Tiling.wall(SIDE, -END, SIDE, END, Plan.TRACK_BED, 0), Palette.GRIMY_TILE)
                .add(Tiling.vault(0, SKYLIGHT_FROM, Tiling.REPEAT), Palette.VAULT_TILE)
                .add(Tiling.vault(SKYLIGHT_TO, 180, Tiling.REPEAT), Palette.VAULT_TILE);
        for (double x : new double[] {-SIDE, SIDE}) {
            bay.add(
                    block(x - 0.1, Plan.VAULT_SPRING - 0.08, -END, x + 0.1, Plan.VAULT_SPRING + 0.08, END),
                    Palette.IRON);
        }
        for (double angle : new double[] {SKYLIGHT_FROM, SKYLIGHT_TO}) {
            bay.add(rod(Plan.onVault(angle, 0, -END), Plan.onVault(angle, 0, END), 0.12), Palette.IRON);
        }
        return bay.merged();
    }

    static Assembly closedCrown() {
        return new Assembly().add(Tiling.vault(SKYLIGHT_FROM, SKYLIGHT_TO, Tiling.REPEAT), Palette.VAULT_TILE);
    }

    /** Open to the sun and the rain. */
    static Assembly gratedCrown() {
        return new Assembly().add(Tiling.vault(SKYLIGHT_FROM, SKYLIGHT_TO, GRATING_PITCH), Palette.GRATING);
    }

    /** A lattice arch on two pilasters, for the line between bays. */
    static Assembly rib() {
        Assembly rib = new Assembly()
                .add(tube(0.11, RIB_PANELS, t -> Plan.onVault(180 * t, 0.02, 0)), Palette.IRON)
                .add(tube(0.07, RIB_PANELS, t -> Plan.onVault(180 * t, RIB_DEPTH, 0)), Palette.IRON);
        double step = 180.0 / RIB_PANELS;
        for (int panel = 0; panel < RIB_PANELS; panel++) {
            Vector3f foot = Plan.onVault(step * (panel + 0.5), RIB_DEPTH, 0);
            rib.add(rod(foot, Plan.onVault(step * panel, 0, 0), 0.025), Palette.IRON)
                    .add(rod(foot, Plan.onVault(step * (panel + 1), 0, 0), 0.025), Palette.IRON);
        }
        Profile shaft = Profile.from(0.22, Plan.TRACK_BED)
                .to(0.22, 0.3)
                .to(0.16, 0.36)
                .to(0.16, 1.5)
                .to(0.16, 2.5);
        Profile capital = Profile.from(0.16, 2.5)
                .to(0.2, 2.5)
                .to(0.2, 2.56)
                .to(0.17, 2.56)
                .curve(0.17, 2.85, 0.36, 2.92, 4)
                .to(0.36, Plan.VAULT_SPRING)
                .to(0, Plan.VAULT_SPRING);
        for (double x : new double[] {0.17 - SIDE, SIDE - 0.17}) {
            rib.add(Surfaces.prism(shaft, 4), Palette.IRON, at(x, 0, 0))
                    .add(Surfaces.prism(capital, 4), Palette.BRASS, at(x, 0, 0));
        }
        return rib.merged();
    }
}
