#include "Level/MingleShapes.h"

#include "Components/StaticMeshComponent.h"
#include "Engine/StaticMesh.h"
#include "GameFramework/Actor.h"
#include "Materials/MaterialInterface.h"
#include "UObject/ConstructorHelpers.h"

void Mingle::MakeShape(UStaticMeshComponent& Component, EMingleShape Shape, const FVector& Scale)
{
	// Static, so that they load with the class defaults, and not on the thread that streams a level in.
	using FMeshFinder = ConstructorHelpers::FObjectFinder<UStaticMesh>;
	static FMeshFinder Sphere(TEXT("/Engine/BasicShapes/Sphere.Sphere"));
	static FMeshFinder Cube(TEXT("/Engine/BasicShapes/Cube.Cube"));
	static FMeshFinder Cylinder(TEXT("/Engine/BasicShapes/Cylinder.Cylinder"));
	static ConstructorHelpers::FObjectFinder<UMaterialInterface> White(
		TEXT("/Engine/BasicShapes/BasicShapeMaterial.BasicShapeMaterial"));

	const FMeshFinder& Mesh = Shape == EMingleShape::Sphere ? Sphere : Shape == EMingleShape::Cube ? Cube : Cylinder;
	Component.SetStaticMesh(Mesh.Object);
	Component.SetMaterial(0, White.Object);
	Component.SetRelativeScale3D(Scale);
	Component.SetCollisionProfileName(TEXT("NoCollision"));
	Component.SetCanEverAffectNavigation(false);
}

void Mingle::MakeHandle(UStaticMeshComponent& Component, const AActor& Actor)
{
	MakeShape(Component, EMingleShape::Cube, FVector(0.2, 0.2, 0.2));
	Component.SetupAttachment(Actor.GetRootComponent());
	Component.SetHiddenInGame(true);
}

TArray<FVector> Mingle::InWorld(const AActor& Actor, const TArray<FVector>& Points)
{
	TArray<FVector> WorldPoints;
	for (const FVector& Point : Points)
	{
		WorldPoints.Add(Actor.GetActorTransform().TransformPosition(Point));
	}
	return WorldPoints;
}
