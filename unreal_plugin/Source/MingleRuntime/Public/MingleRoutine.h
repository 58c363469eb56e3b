#pragma once

#include "CoreMinimal.h"
#include "MingleDirectingActor.h"
#include "MingleGoal.h"
#include "MingleRoutine.generated.h"

USTRUCT(BlueprintType)
struct MINGLERUNTIME_API FMingleRoutineStep
{
	GENERATED_BODY()

	/** Any goal but another routine. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Step")
	FMingleGoal Goal;

	/** The step ends after this long at the latest, which is how Stay waits. With 0, it ends with its goal. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Step", meta = (ClampMin = 0, ForceUnits = "s"))
	float Seconds = 0.0f;

	/** If it is more than Seconds, the limit is a random time between the two. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Step", meta = (ClampMin = 0, ForceUnits = "s"))
	float UpToSeconds = 0.0f;
};

/** A list of goals that any number of agents can go through. If it changes, they start it again. */
UCLASS(Blueprintable)
class MINGLERUNTIME_API AMingleRoutine : public AMingleDirectingActor
{
	GENERATED_BODY()

public:
	/** Each is begun when the one before has ended, even if that failed or its target is not in play. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Routine", meta = (ExposeOnSpawn = true))
	TArray<FMingleRoutineStep> Steps;

	/** Whether the first step follows the last. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Routine", meta = (ExposeOnSpawn = true))
	bool bLooped = false;

protected:
	virtual void BeginPlay() override;
};
