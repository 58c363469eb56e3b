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

/** The root of a group, a wall, a link or a zone. The editor draws the actor's guide lines through it. */
UCLASS()
class MINGLERUNTIME_API UMingleGuideComponent : public USceneComponent
{
	GENERATED_BODY()

public:
	/** A group's ring and distances, or the course of a wall, a link or a zone. */
	TArray<FMingleGuideLine> GetLines() const;
};
