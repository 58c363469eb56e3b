#pragma once

#include "CoreMinimal.h"
#include "GameFramework/Actor.h"
#include "MinglePanorama.generated.h"

class UStaticMeshComponent;

/** Where and how to draw an agent over a panorama's photograph. Pixels are the image's. */
USTRUCT(BlueprintType)
struct MINGLERUNTIME_API FMingleSprite
{
	GENERATED_BODY()

	/** Whom it shows. */
	UPROPERTY(BlueprintReadOnly, Category = "Sprite")
	TObjectPtr<AActor> Actor = nullptr;

	/** The column of the feet, from the left edge of the image or of the view. */
	UPROPERTY(BlueprintReadOnly, Category = "Sprite")
	float X = 0.0f;

	/** The row of the feet, from the top; always below the horizon. */
	UPROPERTY(BlueprintReadOnly, Category = "Sprite")
	float Y = 0.0f;

	/** The body's width, in pixels. */
	UPROPERTY(BlueprintReadOnly, Category = "Sprite")
	float Width = 0.0f;

	/** From the feet to the crown, in pixels. */
	UPROPERTY(BlueprintReadOnly, Category = "Sprite")
	float Height = 0.0f;

	/** Pixels to a centimetre of the body's height. */
	UPROPERTY(BlueprintReadOnly, Category = "Sprite")
	float Scale = 0.0f;

	/** Centimetres from the camera, along the ground. */
	UPROPERTY(BlueprintReadOnly, Category = "Sprite")
	float Distance = 0.0f;

	/** Which of eight sprites to show: 0 faces the viewer, 2 the viewer's right, 4 away, 6 left. */
	UPROPERTY(BlueprintReadOnly, Category = "Sprite")
	int32 Direction = 0;

	/** The slice of the image that it stands in, counted from the left edge. */
	UPROPERTY(BlueprintReadOnly, Category = "Sprite")
	int32 Zone = 0;
};

/**
 * The camera of a 360-degree equirectangular photograph, into which it projects the agents round it. Put it on the
 * floor, facing the way of the image's left edge. It answers on the server alone.
 */
UCLASS(Blueprintable)
class MINGLERUNTIME_API AMinglePanorama : public AActor
{
	GENERATED_BODY()

public:
	AMinglePanorama();

	/** How far above the actor the photograph was taken. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Panorama", meta = (ClampMin = 10, ForceUnits = "cm"))
	float CameraHeight = 160.0f;

	/** In pixels, for the full turn. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Panorama", meta = (ClampMin = 2, ClampMax = 65536))
	int32 ImageWidth = 4096;

	/** In pixels, from straight up to straight down. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Panorama", meta = (ClampMin = 2, ClampMax = 65536))
	int32 ImageHeight = 2048;

	/** How many equal slices the full turn is cut into. */
	UPROPERTY(EditAnywhere, BlueprintReadWrite, Category = "Panorama", meta = (ClampMin = 1, ClampMax = 360))
	int32 Zones = 5;

	/**
	 * Says where one agent stands in the whole image.
	 * @return False if the actor is not an agent, or is not one yet.
	 */
	UFUNCTION(BlueprintCallable, Category = "Panorama")
	bool ProjectAgent(AActor* VH, FMingleSprite& Sprite);

	/**
	 * The agents in a strip of the image, furthest first. One on the seam comes once for each side.
	 * @param Scroll The column of the strip's left edge. It may be any number: the image repeats without end.
	 * @param Width The strip's width, in pixels.
	 */
	UFUNCTION(BlueprintCallable, Category = "Panorama")
	TArray<FMingleSprite> GetView(double Scroll, float Width);

private:
	/** Something to click on in the editor. */
	UPROPERTY(VisibleAnywhere, Category = "Marker")
	TObjectPtr<UStaticMeshComponent> Handle;
};
