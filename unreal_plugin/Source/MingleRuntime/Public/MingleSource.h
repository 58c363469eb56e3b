#pragma once

#include "CoreMinimal.h"
#include "MingleDirectingActor.h"
#include "MingleGoal.h"
#include "MingleTypes.h"
#include "Templates/SubclassOf.h"
#include "MingleSource.generated.h"

DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(FMingleSourceAgentSignature, AActor*, Agent);

/** A patch of floor on which people appear at a rate, as at a door. It takes them with it when it goes. */
UCLASS(Blueprintable)
class MINGLERUNTIME_API AMingleSource : public AMingleDirectingActor
{
	GENERATED_BODY()

public:
	AMingleSource();

	/** The kinds of people, one of which is drawn for each. Each needs a VHSocialGroups component. */
	UPROPERTY(
		EditAnywhere, BlueprintReadWrite, Category = "Source", meta = (DisplayName = "VH Types", ExposeOnSpawn = true))
	TArray<TSubclassOf<AActor>> VHTypes;

	/** What its people do. It adds nobody while the goal's target is not in play. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Source", meta = (ExposeOnSpawn = true))
	FMingleGoal Goal;

	/** From the actor to the sides of the patch, along the world's axes. Z is ignored. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Source", meta = (ExposeOnSpawn = true))
	FVector Extent = FVector(100.0, 100.0, 0.0);

	/** The mean number of people a second. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Source",
		meta = (ClampMin = 0, ClampMax = 1000, ExposeOnSpawn = true))
	float Rate = 0.2f;

	/** The most of its people that are in play at once. With 0 there is no limit. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Source", meta = (ClampMin = 0, ExposeOnSpawn = true))
	int32 MostAtOnce = 10;

	/** The time since the level began after which it adds nobody. With 0 it never stops. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Source",
		meta = (ClampMin = 0, ForceUnits = "s", ExposeOnSpawn = true))
	float Until = 0.0f;

	/** The sizes of the parties who walk and exit together, one of which is drawn for each. With none, people come
	 * alone. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Source",
		meta = (ClampMin = 1, ClampMax = 8, ExposeOnSpawn = true))
	TArray<int32> PartySizes;

	/** Whether each person's traits, but for the gender, are drawn between the two below. If not, they are its type's.
	 */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Source|Traits")
	bool bVariesTraits = false;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Source|Traits", meta = (EditCondition = "bVariesTraits"))
	FMingleTraits Traits;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Source|Traits", meta = (EditCondition = "bVariesTraits"))
	FMingleTraits VariedTo;

	/** Its people who are in play. Server only. */
	UFUNCTION(BlueprintPure, Category = "Source")
	TArray<AActor*> GetPeople() const;

	/** It has spawned somebody. Those whom a snapshot brings back raise no event. Server only. */
	UPROPERTY(BlueprintAssignable, Category = "Source")
	FMingleSourceAgentSignature OnAgentEntered;

protected:
	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

private:
	friend class FMingleSources;

	TArray<TWeakObjectPtr<AActor>> People;
};
