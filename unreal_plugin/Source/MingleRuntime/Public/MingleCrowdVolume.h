#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "MingleTypes.h"
#include "Templates/PimplPtr.h"
#include "Templates/SubclassOf.h"
#include "MingleCrowdVolume.generated.h"

class FMingleSession;
class UBoxComponent;
struct FMingleCrowdFill;

/** What a volume's crowd does. */
UENUM(BlueprintType)
enum class EMingleCrowdBehaviour : uint8
{
	/** Walks about, rests and looks around. */
	Wander,
	/** Forms, joins and leaves groups, as at a party. */
	Mingle
};

/** A box that fills itself with people as play begins, and takes them with it when it goes. Put its origin on the
 * floor. */
UCLASS(Blueprintable)
class MINGLERUNTIME_API AMingleCrowdVolume : public AActor
{
	GENERATED_BODY()

public:
	AMingleCrowdVolume();

	/** How many people to spawn. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Crowd", meta = (ClampMin = 0, ExposeOnSpawn = true))
	int32 Count = 10;

	/** The kinds of people, used in turn. Each needs a VHSocialGroups component. */
	UPROPERTY(
		EditAnywhere, BlueprintReadWrite, Category = "Crowd", meta = (DisplayName = "VH Types", ExposeOnSpawn = true))
	TArray<TSubclassOf<AActor>> VHTypes;

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Crowd", meta = (ExposeOnSpawn = true))
	EMingleCrowdBehaviour Behaviour = EMingleCrowdBehaviour::Wander;

	/** The ground that the box covers, along the world's axes. */
	UFUNCTION(BlueprintPure, Category = "Crowd")
	FMingleArea GetArea() const;

	/** The people that it spawned. Server only. */
	UFUNCTION(BlueprintPure, Category = "Crowd")
	TArray<AActor*> GetPeople() const;

protected:
	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

private:
	/** Has the next frame spawn some more of the people. */
	void QueueFill(FMingleSession& Session);

	/** Whether there is more to do. */
	bool Fill(FMingleSession& Session);

	/** Null unless people are still to be spawned. */
	TPimplPtr<FMingleCrowdFill> Filling;

	UPROPERTY(VisibleAnywhere, Category = "Crowd")
	TObjectPtr<UBoxComponent> Box;

	TArray<TWeakObjectPtr<AActor>> People;
};
