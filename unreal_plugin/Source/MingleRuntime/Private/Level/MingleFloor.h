#pragma once

#include "CoreMinimal.h"

class AActor;
class UWorld;

/** Questions to the level's collision. Scenery is whatever blocks the project's Floor Channel, other than bodies. */
namespace Mingle
{
/** A little more than a Character's default step height, in centimetres. */
inline constexpr double StepHeight = 50.0;

/** Moves a point to the highest floor from Above centimetres over it to Below under it. False if there is none. */
bool DropToFloor(const UWorld& World, FVector& Location, double Above, double Below, const AActor* Ignored = nullptr);

/** The floor a step above a point or a little way below it, or else the point itself. */
FVector FloorUnder(const UWorld& World, const FVector& Location, const AActor* Ignored = nullptr);

/** Whether a body that stood here would be clear of the scenery above step height. */
bool HasRoomToStand(const UWorld& World, const FVector& Feet, float Radius);
}
