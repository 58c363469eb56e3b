#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "MingleDirectingActor.generated.h"

class UStaticMeshComponent;

/** What places, routines and sources share. Each can be moved, changed and destroyed during play, on the server. */
UCLASS(Abstract)
class MINGLERUNTIME_API AMingleDirectingActor : public AActor
{
	GENERATED_BODY()

public:
	AMingleDirectingActor();

	/** Switching it off takes it out of the simulation. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Mingle", meta = (ExposeOnSpawn = true))
	bool bEnabled = true;

	/** What a snapshot knows it by. Only one that your game spawns needs one, set in the frame of the spawn. */
	UPROPERTY(EditInstanceOnly, BlueprintReadWrite, AdvancedDisplay, Category = "Mingle")
	FString SaveName;

	/** The simulation's name for it, or 0. */
	uint64 GetLibraryId() const { return LibraryId; }

#if WITH_EDITOR
	virtual EDataValidationResult IsDataValid(FDataValidationContext& Context) const override;
#endif

protected:
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;

private:
	friend class FMingleSavedParts;

	/** Something to click on in the editor. */
	UPROPERTY(VisibleAnywhere, Category = "Marker")
	TObjectPtr<UStaticMeshComponent> Handle;

	uint64 LibraryId = 0;
};
