"""The machine's own Chromium: Playwright downloads no browser."""

import os
import shutil

import pytest

CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome", "chrome"]
# Chromium without its windows. It does a quarter less work, but it has no notifications.
HEADLESS_SHELL = "chromium-headless-shell"
UNWANTED_FEATURES = [
    # Each new window would load its address bar's menus, which costs more than most tests do.
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxPopup",
    "PreloadTopChromeWebUI",
    "SpareRendererForSitePerProcess",
    # From Playwright's own list, which this one replaces.
    "AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "ThirdPartyStoragePartitioning",
]
CHROMIUM_FLAGS = [
    f"--disable-features={','.join(UNWANTED_FEATURES)}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


def find_chromium(names):
    if chosen := os.environ.get("ATLANTIS_CHROMIUM"):
        return shutil.which(chosen) or pytest.fail(f"ATLANTIS_CHROMIUM: no program at {chosen}")
    for name in names:
        if path := shutil.which(name):
            return path
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    return give_up("Browser tests need Chromium: put it on PATH, or set ATLANTIS_CHROMIUM.")


def launch_chromium(playwright, *, whole=True):
    names = CHROMIUM_NAMES if whole else [HEADLESS_SHELL, *CHROMIUM_NAMES]
    return playwright.chromium.launch(executable_path=find_chromium(names), args=CHROMIUM_FLAGS)
