export {
  behindFirstActor,
  outlineOfActors,
  outlineOfRoad,
  outlineOfStreets,
  outlineOfVehicles,
  withoutStrays,
} from "./framing.js";
export { attachCameraInput, isDrag } from "./input.js";
export { CameraRig, type FollowedVehicle, OVERVIEW } from "./rig.js";
export { placeCamera, StageCamera } from "./stage-camera.js";
export {
  blendViews,
  type CameraMode,
  copyView,
  fitView,
  halfHeightOf,
  type Point,
  rides,
  type View,
  type Viewport,
} from "./view.js";
