#pragma once

#include "CoreMinimal.h"
#include "MingleEnums.h"
#include "MingleGuideComponent.h"
#include "MingleStimulusComponent.generated.h"

/** Draws agents' attention for as long as it is active, as a fight or a fire does. It may move. */
UCLASS(ClassGroup = (Mingle), meta = (BlueprintSpawnableComponent, DisplayName = "Mingle Stimulus"))
class MINGLERUNTIME_API UMingleStimulusComponent : public UMingleGuideComponent
{
	GENERATED_BODY()

public:
	UMingleStimulusComponent();

	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Stimulus")
	EMingleResponse Response = EMingleResponse::Look;

	/** The agents on its floor who are this near respond. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Stimulus", meta = (ClampMin = 5, ForceUnits = "cm"))
	float Radius = 1000.0f;

	/** How long a response lasts after the component has become inactive, or has moved away. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Stimulus", meta = (ClampMin = 0, ForceUnits = "s"))
	float Seconds = 3.0f;

protected:
	virtual void BeginPlay() override;
	virtual void EndPlay(const EEndPlayReason::Type EndPlayReason) override;
};
