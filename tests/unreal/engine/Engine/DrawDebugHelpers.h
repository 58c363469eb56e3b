// Evidence: Epic's reference; ALS, Tempo, Cesium.
#pragma once

#include "CoreMinimal.h"

class AActor;
class UWorld;

#define ENABLE_DRAW_DEBUG (!UE_BUILD_SHIPPING)

#if ENABLE_DRAW_DEBUG
void DrawDebugLine(const UWorld* InWorld, const FVector& LineStart, const FVector& LineEnd, const FColor& Color);
/** Without its axes, the circle would stand upright. */
void DrawDebugCircle(const UWorld* InWorld, FVector Center, float Radius, int32 Segments, const FColor& Color,
	bool bPersistentLines, float LifeTime, uint8 DepthPriority, float Thickness, FVector YAxis, FVector ZAxis,
	bool bDrawAxis);
void DrawDebugString(const UWorld* InWorld, const FVector& TextLocation, const FString& Text, AActor* TestBaseActor,
	const FColor& TextColor, float Duration);
#endif
