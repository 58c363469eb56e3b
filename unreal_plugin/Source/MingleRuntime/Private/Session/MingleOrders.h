#pragma once

#include "CoreMinimal.h"
#include "Library/MingleCore.h"

class AActor;
class ASocialGroup;
struct FMingleGoal;

/** Orders that can be waited for. OnEnded is called once: at the end of a frame, or at once if there is no simulation.
 */
namespace Mingle
{
using FOnOrderEnded = TFunction<void(MingleOrderOutcome)>;

void OrderMove(AActor& Actor, const FVector& Location, FOnOrderEnded OnEnded);
/** With no OnEnded, nothing waits. */
void OrderGoal(AActor& Actor, const TCHAR* Call, const FMingleGoal& Goal, FOnOrderEnded OnEnded = nullptr);
void OrderJoin(AActor& Actor, ASocialGroup& Group, FOnOrderEnded OnEnded);
void OrderLeave(AActor& Actor, FOnOrderEnded OnEnded);
void OrderGroupMove(ASocialGroup& Group, const FVector& Location, FOnOrderEnded OnEnded);
}
