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

/** The root of each of the plugin's placeable actors. The editor draws the actor's guide lines through it. */
UCLASS()
class MINGLERUNTIME_API UMingleGuideComponent : public USceneComponent
{
	GENERATED_BODY()

public:
	/** The lines of its actor, such as a group's ring or a place's slots, or else a stimulus's own range. */
	TArray<FMingleGuideLine> GetLines() const;
};
