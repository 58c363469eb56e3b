#pragma once

#include "CoreMinimal.h"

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
}
