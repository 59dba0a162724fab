package wattframe.viewer;

/** How the user has arranged the panel, which outlasts a change of renderer. */
final class PanelState {
    boolean isShown;
    Panel.Tab tab = Panel.Tab.LIVE;
}
