// Evidence: most of the plugins.
#pragma once

#include "UObject/Object.h"
