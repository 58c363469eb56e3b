#pragma once

#include "Components/SceneComponent.h"
#include "CoreMinimal.h"
#include "MingleGuideComponent.generated.h"

/** A line that the editor draws, in the world. */
struct FMingleGuideLine
{
	FVector Start;
	FVector End;
	FColor Colour;
};

/** The root of a group or a wall. The editor draws the actor's guide lines through it. */
UCLASS()
class MINGLERUNTIME_API UMingleGuideComponent : public USceneComponent
{
	GENERATED_BODY()

public:
	/** A group's ring and distances, or a wall's course. */
	TArray<FMingleGuideLine> GetLines() const;
};
