// Evidence: Sentry.
#pragma once

// The check compiles the plugin for the oldest and the newest engine that it supports.
#define UE_VERSION_OLDER_THAN(Major, Minor, Patch) (5 < (Major) || (5 == (Major) && STAND_IN_MINOR_VERSION < (Minor)))
