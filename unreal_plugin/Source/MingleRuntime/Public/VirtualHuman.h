#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Character.h"
#include "VirtualHuman.generated.h"

class USceneComponent;
class UStaticMeshComponent;
class UVHBodyLanguage;
class UVHGazing;
class UVHSocialGroups;
class UVHSpeech;

/** A character who walks, gazes, speaks and nods. Until it is given a skeletal mesh, it shows as a simple figure. */
UCLASS(Blueprintable)
class MINGLERUNTIME_API AVirtualHuman : public ACharacter
{
	GENERATED_BODY()

public:
	AVirtualHuman();

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Virtual Human")
	TObjectPtr<UVHSocialGroups> SocialGroups;

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Virtual Human")
	TObjectPtr<UVHGazing> Gazing;

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Virtual Human")
	TObjectPtr<UVHSpeech> Speech;

	UPROPERTY(VisibleAnywhere, BlueprintReadOnly, Category = "Virtual Human")
	TObjectPtr<UVHBodyLanguage> BodyLanguage;

	/** Turn it off if the body is made of other components than Mesh. */
	UPROPERTY(EditAnywhere, BlueprintReadOnly, Category = "Virtual Human")
	bool bShowFigure = true;

	virtual void OnConstruction(const FTransform& Transform) override;

protected:
	virtual void BeginPlay() override;

private:
	void ShowFigureIfBare();

	/** Sets the figure's height, which is less as it sits or leans. */
	void PoseFigure();

	UPROPERTY(VisibleAnywhere, Category = "Virtual Human")
	TObjectPtr<UStaticMeshComponent> Figure;

	/** Turns with the gaze. */
	UPROPERTY(VisibleAnywhere, Category = "Virtual Human")
	TObjectPtr<USceneComponent> FigureNeck;

	UPROPERTY(VisibleAnywhere, Category = "Virtual Human")
	TObjectPtr<UStaticMeshComponent> FigureHead;

	/** Shows which way the figure's head points. */
	UPROPERTY(VisibleAnywhere, Category = "Virtual Human")
	TObjectPtr<UStaticMeshComponent> Visor;
};
