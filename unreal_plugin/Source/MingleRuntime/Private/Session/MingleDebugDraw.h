#pragma once

#include "CoreMinimal.h"
#include "Library/MingleCore.h"

class UWorld;

namespace Mingle
{
/** Draws the layers that the console variable mingle.Debug names. */
void DrawDebug(const UWorld& World, MingleWorld* Core);
}
