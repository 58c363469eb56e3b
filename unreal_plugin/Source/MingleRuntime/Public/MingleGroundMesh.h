#pragma once

#include "CoreMinimal.h"
#include "UObject/ObjectMacros.h"
#include "MingleGroundMesh.generated.h"

/** A piece of ground for Add Ground: a navigation mesh, or one tile of it. Locations are in the world. */
USTRUCT(BlueprintType)
struct MINGLERUNTIME_API FMingleGroundMesh
{
	GENERATED_BODY()

	/** The corners of the polygons. Repeated ones are welded. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Ground")
	TArray<FVector> Vertices;

	/** Each polygon's indices into Vertices, in either winding. A polygon must be convex seen from above. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Ground")
	TArray<int32> Indices;

	/** How many of the indices each polygon has. Leave it empty if all are triangles. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Ground")
	TArray<int32> PolygonSizes;

	/** How far the mesh's edges already lie from the scenery: the agent radius that it was baked for. */
	UPROPERTY(
		EditAnywhere, BlueprintReadWrite, Category = "Ground", meta = (ClampMin = 0, ClampMax = 200, ForceUnits = "cm"))
	float Inset = 0.0f;

	/** The least height between two floors that lie above each other. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Ground",
		meta = (ClampMin = 50, ClampMax = 400, ForceUnits = "cm"))
	float Headroom = 200.0f;

	/** Three corners for each triangle of the scenery. They block sight, and nothing else. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Ground")
	TArray<FVector> OccluderCorners;
};
