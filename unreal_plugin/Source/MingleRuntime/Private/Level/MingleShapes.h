#pragma once

#include "CoreMinimal.h"

class AActor;
class UStaticMeshComponent;

enum class EMingleShape : uint8
{
	Sphere,
	Cube,
	Cylinder
};

namespace Mingle
{
/** In a constructor, gives a component one of the engine's white, metre-wide basic shapes, only to be seen. */
void MakeShape(UStaticMeshComponent& Component, EMingleShape Shape, const FVector& Scale);

/** In a constructor, makes a component a small cube on an actor's root, which only the editor shows. */
void MakeHandle(UStaticMeshComponent& Component, const AActor& Actor);

/** Points that are relative to an actor, in the world. */
TArray<FVector> InWorld(const AActor& Actor, const TArray<FVector>& Points);
}
